(* Small expressions, with every step that can fail written out. *)
type form =
  | Number of int
  | Name of string
  | Sum of form * form
  | Quotient of form * form

type answer = Value of int | Failed of string

let rec lookup name table =
  match table with
  | [] -> None
  | (key, value) :: rest -> if key = name then Some value else lookup name rest

let rec value_of table form =
  match form with
  | Name name ->
    begin match lookup name table with
    | Some n -> Value n
    | None -> Failed name
    end
  | Sum (left, right) ->
    (match value_of table left with
     | Value a ->
       (match Some (value_of table right) with
        | Some (Value b) -> Value (a + b)
        | _ -> Failed "a sum")
     | Failed why -> Failed why)
  | Quotient (left, right) ->
    let top = value_of table left in
    let bottom = value_of table right in
    (match (top, bottom) with
     | (Value a, Value b) when b <> 0 -> Value (a / b)
     | _ -> Failed "a quotient")
  | Number n -> Value n

let rec names = function
  | Name name -> [name]
  | Sum (left, right) -> names left @ names right
  | Quotient (left, right) -> (match left with Number 0 -> [] | _ -> names left @ names right)
  | Number _ -> []

let number_of words =
  match words with
  | word :: _ -> (try int_of_string word with Failure _ -> 0)
  | [] -> -1

let show answer =
  match answer with
  | Value n ->
    if n < 0 then begin print_string "minus "; print_int (0 - n) end
    else print_int n;
    print_newline ()
  | Failed why -> print_endline ("cannot work out " ^ why)
;;

let table = [("x", 6); ("y", number_of ["3"])];;

show (value_of table (Sum (Name "x", Number (-10))));;
show (value_of table (Quotient (Name "x", Name "z")));;
print_endline (String.concat " " (names (Sum (Name "x", Name "y"))))
