(* Stresses floats in arrays: a product of matrices, heat diffusion and the Mandelbrot set. *)

let product size =
  let a = Array.init size (fun i -> Array.init size (fun j -> float (i - j) /. float (1 + i + j))) in
  let c = Array.make_matrix size size 0. in
  for i = 0 to size - 1 do
    for j = 0 to size - 1 do
      let sum = ref 0. in
      for k = 0 to size - 1 do sum := !sum +. a.(i).(k) *. a.(k).(j) done;
      c.(i).(j) <- !sum
    done
  done;
  Array.fold_left ( +. ) 0. c.(1)

let diffuse steps =
  let heat = Array.init 2000 (fun i -> sin (float i /. 50.)) in
  for _ = 1 to steps do
    for i = 1 to Array.length heat - 2 do
      heat.(i) <- heat.(i) +. 0.25 *. (heat.(i - 1) -. 2. *. heat.(i) +. heat.(i + 1))
    done
  done;
  heat.(77)

let mandelbrot size =
  let rec escapes cx cy x y n =
    n < 100 && (x *. x +. y *. y > 4. || escapes cx cy (x *. x -. y *. y +. cx) (2. *. x *. y +. cy) (n + 1)) in
  let axis = Array.init size (fun i -> 3. *. float i /. float size -. 2.) and inside = ref 0. in
  Array.iter (fun x -> Array.iter (fun y -> if not (escapes x y 0. 0. 0) then inside := !inside +. 1.) axis) axis;
  !inside

let () = Printf.printf "%.6f %.6f %.0f\n" (product 160) (diffuse 1200) (mandelbrot 280)
