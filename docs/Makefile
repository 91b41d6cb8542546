GOAL := examples
include ../common/make/folder.make
