(* Old blocks that point to young ones, large blocks, and roots deep in the stack. *)
let churn n = for i = 1 to n do ignore (Sys.opaque_identity (Array.make 50 i)) done
let old = Array.make 40000 [0]
let cell = ref (string_of_int 0)
let () =
  for round = 1 to 20 do
    for i = 0 to 99 do old.(i * 400) <- [round; i] @ [List.hd old.(i * 400)] done;
    cell := !cell ^ string_of_int round;
    churn 100
  done;
  Printf.printf "%d %s\n" (Array.fold_left (List.fold_left ( + )) 0 old) !cell

let () = let young = ref 5 in let large = Array.make 100000 young in churn 2000; incr young; Printf.printf "%d\n" !(large.(99999))

(* One field is set to a young block again and again, with no allocation between. *)
let () = let young = [List.length [1]] in
  for i = 1 to 300000 do old.(1) <- []; old.(1) <- young done;
  churn 2000; Printf.printf "%d\n" (List.hd old.(1))

let rec deep n = if n = 0 then (churn 3000; 0.) else let mine = (float n, [n]) in let rest = deep (n - 1) in fst mine +. rest
let () = Printf.printf "%.0f\n" (deep 20000)

(* A handler's frame sees none of the blocks that died in the frames above it. *)
let rec fail n = if n = 0 then failwith (string_of_int 77) else let s = string_of_int n in fail (n - 1) ^ s
let () = for _ = 1 to 3 do try ignore (fail 300) with Failure s -> churn 2000; print_endline s done
