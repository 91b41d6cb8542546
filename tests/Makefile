GOAL := test
include ../common/make/folder.make
