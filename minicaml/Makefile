GOAL := minicaml/minicaml
include ../common/make/folder.make
