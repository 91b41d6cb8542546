GOAL := adventure/game
include ../common/make/folder.make
