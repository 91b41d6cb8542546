(* Newton's method, Simpson's rule and Gaussian elimination. *)
let pi = 4.0 *. atan 1.
let deriv f x = let dx = 1e-6 in (f (x +. dx) -. f (x -. dx)) /. (2. *. dx)
let rec fixpoint f x = let y = f x in if abs_float (x -. y) < 1.0e-10 then y else fixpoint f y
let newton f = fixpoint (fun x -> x -. f x /. deriv f x)

let simpson f a b n =
  let h = (b -. a) /. float_of_int n and s = ref (f a +. f b) in
  for i = 1 to n - 1 do s := !s +. (if i land 1 = 1 then 4. else 2.) *. f (a +. h *. float i) done;
  !s *. h /. 3.

let solve m =
  let n = Array.length m in
  for k = 0 to n - 1 do
    let p = ref k in
    for i = k to n - 1 do if Float.abs m.(i).(k) > Float.abs m.(!p).(k) then p := i done;
    let row = m.(!p) in
    if row.(k) = 0. then invalid_arg "singular";
    m.(!p) <- m.(k);
    m.(k) <- Array.map (fun x -> x /. row.(k)) row;
    for i = 0 to n - 1 do
      if i <> k then m.(i) <- Array.map2 (fun x y -> x -. m.(i).(k) *. y) m.(i) m.(k)
    done
  done;
  Array.map (fun row -> row.(n)) m

type complex = { re : float; im : float }
let mul a { re; im } = { re = a.re *. re -. a.im *. im; im = a.re *. im +. a.im *. re }

let () =
  Printf.printf "%.8f %.8f %e\n" (newton (fun x -> x ** 3. -. 2.) 1.) (fixpoint cos 1.) (simpson sin 0. pi 100 -. 2.);
  Array.iter (Printf.printf "%+8.3f") (solve [| [|2.; 1.; -1.; 8.|]; [|-3.; -1.; 2.; -11.|]; [|-2.; 1.; 2.; -3.|] |]);
  let z = mul { re = 1.; im = 2. } { im = -0.5; re = 3. } in
  Printf.printf "\n%F%+gi %d %s\n" z.re z.im (truncate (Float.round (-2.5))) (string_of_float (exp 30.));
  ignore (solve [| [|1.; 2.; 3.|]; [|2.; 4.; 6.|] |])
