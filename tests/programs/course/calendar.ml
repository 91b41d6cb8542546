(* A calendar, Roman numerals and Caesar's cipher. *)
type month = Jan | Feb | Mar | Apr | May | Jun | Jul | Aug | Sep | Oct | Nov | Dec
let months = [|Jan; Feb; Mar; Apr; May; Jun; Jul; Aug; Sep; Oct; Nov; Dec|]
let leap y = y mod 4 = 0 && y mod 100 <> 0 || y mod 400 = 0
let days y = function Feb when leap y -> 29 | Feb -> 28 | Apr | Jun | Sep | Nov -> 30 | _ -> 31

let weekday y m =
  let y' = y - 1 in
  (1 + y' + y'/4 - y'/100 + y'/400 + Array.fold_left (fun n k -> if k < m then n + days y k else n) 0 months) mod 7

let rec roman n =
  match List.find_opt (fun (v, _) -> v <= n)
          [1000,"M"; 900,"CM"; 500,"D"; 400,"CD"; 100,"C"; 90,"XC"; 50,"L"; 40,"XL"; 10,"X"; 9,"IX"; 5,"V"; 4,"IV"; 1,"I"] with
  | Some (v, s) -> s ^ roman (n - v)
  | None -> ""

let caesar k = String.map (fun c ->
    let turn a = Char.(chr (code a + ((code c - code a + k) mod 26 + 26) mod 26)) in
    match c with 'a'..'z' -> turn 'a' | 'A'..'Z' -> turn 'A' | _ -> c)

let main () =
  let y, m = Scanf.sscanf (read_line ()) "%4d-%2d" (fun y m -> y, months.(m - 1)) in
  let first = weekday y m in
  Printf.printf "%s\n Su Mo Tu We Th Fr Sa\n%s" (roman y) (String.make (3 * first) ' ');
  for d = 1 to days y m do
    Printf.printf "%3d%s" d (if (first + d) mod 7 = 0 || d = days y m then "\n" else "")
  done;
  let secret = caesar 29 {|Meet at "Zoo" \ noon|} in
  print_endline secret; print_endline (caesar (-3) secret);
  print_string "The end \
                of the month\n"

let () = if Array.length Sys.argv = 1 then main ()
