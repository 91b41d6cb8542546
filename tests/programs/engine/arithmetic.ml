(* Instructions with a built-in operand against the general ones, at the edges of the integers. *)
let numbers = [0; 1; -1; 2; 6; 7; 8; -7; 1000000006; 1000000007; 1073741823; 1073741824; -1073741824;
               2147483647; 2147483648; -2147483648; 4294967295; 4294967296; max_int - 1; max_int; min_int]
let line f = List.iter (fun n -> print_int (f n); print_char ' ') numbers; print_newline ()
let test f = List.iter (fun n -> print_char (if f n then 'T' else '.')) numbers; print_newline ()

let () = List.iter line [
  (fun n -> n / 2); (fun n -> n mod 2); (fun n -> n / 7); (fun n -> n mod 7); (fun n -> n / 1);
  (fun n -> n / -1); (fun n -> n mod -7); (fun n -> n mod 1000000007); (fun n -> n / 2147483647);
  (fun n -> n mod 2147483648); (fun n -> n - -2147483648); (fun n -> n + 2147483647); (fun n -> 5 - n);
  (fun n -> -3 * n); (fun n -> n * n); (fun n -> -n); (fun n -> n land -8); (fun n -> n lsl 3);
  (fun n -> n lsr 3); (fun n -> n asr 3); (fun n -> n lxor 5); (fun n -> n lor 5); (fun n -> n lsl 62) ]
let () = List.iter (fun d -> if d <> 0 then line (fun n -> n / d + n mod d)) numbers
let () = List.iter test [
  (fun n -> n < 7); (fun n -> n <= 7); (fun n -> n > 7); (fun n -> n >= 7); (fun n -> 7 < n);
  (fun n -> 7 >= n); (fun n -> n <= 1073741823); (fun n -> n > -1073741824); (fun n -> n = max_int);
  (fun n -> not (n <> 7)); (fun n -> n < 0 || not (n < 7 && n > 1)) ]

let () = List.iter (fun (a, (b : float)) ->
    List.iter (fun t -> print_char (if t then 'T' else '.'))
      [a < b; a <= b; a = b; a <> b; a > b; not (a >= b); (a, 0) < (b, 0); [a] = [b]; compare a b < 0];
    print_newline ())
  [1., 2.; 2., 1.; 0., -0.; nan, 1.; 1., nan; nan, nan]
let () = List.iter (fun (a, b) -> print_int (compare a b); print_char (if (a : string) < b then '<' else '.'))
  ["", ""; "", "\000"; "\000", ""; "a", "ab"; "b", "ab"; "\200", "a"; "abcdefghi", "abcdefghj";
   "abcdefgh", "abcdefgh\000"; "ab\000c", "ab\000b"; "bacdefgh", "abcdefgz"]
