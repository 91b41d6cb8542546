GOAL := build/libcommon.a
include ../common/make/folder.make
