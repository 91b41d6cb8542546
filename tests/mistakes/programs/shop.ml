(* A till, written as a first course would write it. *)
type item = { name : string; price : float; mutable stock : int }

let items = [
  { name = "tea"; price = 3.5; stock = 4 };
  { name = "rice"; price = 12.0; stock = 1 };
  { name = "salt"; price = 0.75; stock = 0 }
]

let takings = ref 0.0
let sales = ref 0

let rec find name list =
  match list with
  | [] -> None
  | first :: rest ->
    if first.name = name then Some first
    else find name rest

let with_tax price = price +. price *. 0.1

(* Sells one, if there is any left. *)
let sell name =
  match find name items with
  | Some item ->
    if item.stock > 0 then begin
      item.stock <- item.stock - 1;
      takings := !takings +. with_tax item.price;
      sales := !sales + 1
    end else begin
      print_string name;
      print_endline " is sold out"
    end
  | None -> print_endline "we do not sell that"

let restock name count =
  match find name items with
  | Some item ->
    (match count with
     | 0 -> print_endline "nothing came"
     | n -> item.stock <- item.stock + n)
  | None -> ()

let report () =
  if !sales > 0 then (
    Printf.printf "%d sales\n" !sales;
    Printf.printf "%.2f each\n" (!takings /. float_of_int !sales)
  ) else
    print_endline "no sales"

let () =
  List.iter sell ["tea"; "salt"; "rice"; "rice"; "ink"];
  restock "tea" (-1);
  restock "salt" 5;
  report ()
