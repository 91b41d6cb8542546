(* Scanf. *)

#use "samples.ml";;

(* Shows the value, and what is left of the input. *)
let each formats value inputs =
  let scan format input = Scanf.sscanf input (format ^^ "%[\000-\255]") (fun x rest -> (x, rest)) in
  List.iter (fun format -> test (string_of_format format) (scan format) (only inputs string @-> pair value string)) formats

let () =
  each ["%d"; " %d"; "%2d"; "%1d"; "%i"; "%u"; "%x"; "%X"; "%o"; "%d "; "%_d %d"; "%d,"; "%d\n"; "%d%!"; "%d%%"; "%d@"; "%_s%n"; "%_d %_d%N"; "%_d %l"] int
    [""; "12"; "-123 4"; "+5,"; " \t\r\n7"; "1_0_"; "x"; "-"; "0x1fg"; "0b12"; "0o78"; "019"; "ff"; "3\n\n4"; "3\r\n"; "5%"; "5@"; "99999999999999999999"];
  each ["%f"; "%e"; "%g"; "%3f"; "%.1f"; "%F"; "%h"] float
    [""; "1"; "-2.55x"; "1e3"; "1.5E-2 "; ".5"; "1."; "1_0.2_5"; "1e"; "x"; "0x1.8p1"; "0.5"];
  each ["%s"; " %s"; "%2s"; "%s@,"; "%2s@,"; "%s@\n"; "%s %_s"; "%[a-c]"; "%[^,\n]"; "%2[a-z]"; "%[]a-]"; "%[^]]"; "%[a-z]@,"; "%[%%@]"; "%S"; "a%s"] string
    [""; "abc def"; " ab,c\nd"; "ab,c"; "a-]b"; "%@x"; {|"a\n\"\065\x41\\" z|}; {|"open|}; {|"\q"|}; "\"a\\\n   b\""];
  each ["%c"; " %c"; "%0c"; "%C"; "%_c%c"] char [""; "a"; " b"; "'a'b"; "'\\n'"; "'\\065'"; "'ab'"; "'a"];
  each ["%b"; "%B"] bool [""; "true"; "falsehood"; "tr ue"; "yes"]

let () = test "unescaped" Scanf.unescaped (only ["a\\tb"; "\\"; "a\"b"] string @-> string)
let () = case "no conversions" int.show (fun () -> Scanf.sscanf "a" "a" 1)
let () = case "the receiver's failure" unit.show (fun () -> Scanf.sscanf "a" "%s" failwith)

let () = case "readers" ints.show (fun () ->
    let number input = Scanf.bscanf input " %d" Fun.id in
    Scanf.sscanf "1 2;3 4" "%r%_r;%d%r" number number number (fun a b c -> [a; b; c]))

let () =
  let inputs = only ["1"; "x"; ""; "99999999999999999999"] string in
  let failed _ problem = describe problem in
  test "ksscanf" (fun s -> Scanf.ksscanf s failed "%d" string_of_int) (inputs @-> string);
  test "kscanf" (fun s -> Scanf.kscanf (Scanf.Scanning.from_string s) failed "%d" string_of_int) (inputs @-> string)

let () =
  let formats = only ["%5d-%s"; "%x%S!"; "%s%d"; "%d"; "%d%s%d"] string and use format = Printf.sprintf format 10 "a" in
  test "format_from_string" (fun s -> use (Scanf.format_from_string s "%d%s")) (formats @-> string);
  case "sscanf_format" Fun.id (fun () -> Scanf.sscanf_format {|"<%d %s>"|} "%d%s" use);
  case "bscanf_format" Fun.id (fun () -> Scanf.bscanf_format (Scanf.Scanning.from_string {|"%i%s"|}) "%d%s" use)

let () =
  let file = open_out "numbers" in
  output_string file "1 2\n";
  close_out file;
  let left = ref 3 in
  let sevens () = decr left; if !left < 0 then raise End_of_file else '7' in
  let survey input =
    let at_start = Scanf.Scanning.beginning_of_input input in
    let first = Scanf.bscanf input "%d " Fun.id in
    Printf.printf "%s %b %d %b %b\n" (Scanf.Scanning.name_of_input input) at_start first
      (Scanf.Scanning.beginning_of_input input) (Scanf.Scanning.end_of_input input);
    Scanf.Scanning.close_in input in
  List.iter (fun start -> survey (start "numbers"))
    [Scanf.Scanning.open_in; Scanf.Scanning.open_in_bin; Scanf.Scanning.from_file; Scanf.Scanning.from_file_bin;
     fun path -> Scanf.Scanning.from_channel (open_in path)];
  List.iter survey [Scanf.Scanning.from_string "5"; Scanf.Scanning.from_function sevens];
  let channel = open_in "numbers" in
  for _ = 1 to 3 do case "fscanf" int.show (fun () -> Scanf.fscanf channel " %d" Fun.id) done;
  case "scanf" string.show (fun () -> Scanf.scanf "%s %d" (text "%s %d"));
  List.iter (fun input -> case "stdin" string.show (fun () -> Scanf.bscanf input " %s" Fun.id)) [Scanf.Scanning.stdin; Scanf.Scanning.stdib]

(* Printf's conversions pass the type checker here, and must not be read as something else. *)
let () =
  case "%t" unit.show (fun () -> Scanf.sscanf "1" "%t" ignore);
  case "%a" unit.show (fun () -> Scanf.sscanf "1" "%a" (fun _ _ -> ()));
  case "%*d" int.show (fun () -> Scanf.sscanf "1" "%*d" ( + ));
  case "%.*f" float.show (fun () -> Scanf.sscanf "1" "%.*f" (fun _ x -> x));
  case "%s@%d" string.show (fun () -> Scanf.sscanf "a @1" "%s @%d" (text "%s %d"));
  case "%1s@%d" string.show (fun () -> Scanf.sscanf "a@1" "%1s@%d" (text "%s %d"));
  case "flags" int.show (fun () -> Scanf.sscanf "12345" "%0+3d" Fun.id);
  case "a star" Fun.id (fun () -> Printf.sprintf (Scanf.format_from_string "%*s" "%*S") 3 "a")
