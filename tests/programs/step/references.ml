let counter () = let n = ref 0 in fun () -> incr n; !n
;; let next = counter () in
   let sum = ref 0 in
   let knot = ref (fun n -> n) in
   knot := (fun n -> if n = 0 then 0 else n + !knot (n - 1));
   List.iter (fun n -> sum := !sum + n * next ()) [10; 20];
   (next (), next (), !sum, !knot 2)
