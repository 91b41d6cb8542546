(* pervasives.ml - the name that Stdlib had before OCaml 4.07, which older courses still write. *)

include Stdlib
