GOAL := calc/dentaku
include ../common/make/folder.make
