(* seq.ml - sequences: lists whose next element is computed each time that it is asked for. *)

type 'a t = unit -> 'a node
and 'a node = Nil | Cons of 'a * 'a t

let empty : 'a t = fun () -> Nil
let cons x rest : 'a t = fun () -> Cons (x, rest)
let return x = cons x empty

let rec append (front : 'a t) (back : 'a t) : 'a t = fun () ->
  match front () with Nil -> back () | Cons (x, rest) -> Cons (x, append rest back)

let rec map f (seq : 'a t) : 'b t = fun () ->
  match seq () with Nil -> Nil | Cons (x, rest) -> Cons (f x, map f rest)

let rec filter_map f (seq : 'a t) : 'b t = fun () ->
  match seq () with
  | Nil -> Nil
  | Cons (x, rest) ->
    match f x with Some y -> Cons (y, filter_map f rest) | None -> filter_map f rest ()

let rec filter keep (seq : 'a t) : 'a t = fun () ->
  match seq () with
  | Nil -> Nil
  | Cons (x, rest) -> if keep x then Cons (x, filter keep rest) else filter keep rest ()

let rec flat_map (f : 'a -> 'b t) (seq : 'a t) : 'b t = fun () ->
  match seq () with Nil -> Nil | Cons (x, rest) -> append (f x) (flat_map f rest) ()

let concat_map = flat_map
let concat seqs = flat_map (fun seq -> seq) seqs

let rec fold_left f sum (seq : 'a t) =
  match seq () with Nil -> sum | Cons (x, rest) -> fold_left f (f sum x) rest

let rec iter (f : 'a -> unit) (seq : 'a t) =
  match seq () with Nil -> () | Cons (x, rest) -> f x; iter f rest

let rec unfold step state : 'a t = fun () ->
  match step state with None -> Nil | Some (x, next) -> Cons (x, unfold step next)
