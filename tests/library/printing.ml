(* Printf, and formats as values. *)

#use "samples.ml";;

let each formats samples =
  List.iter (fun format -> test (Stdlib.string_of_format format) (Printf.sprintf format) (samples @-> string)) formats

let () =
  each ["%d"; "%i"; "%5d"; "%-5d|"; "%05d"; "%+d"; "% d"; "%+05d"; "%.3d"; "%8.3d"; "%08.3d"; "%-05d"; "%.0d"; "%#d"; "%#10d"; "%#010d";
        "%u"; "%#u"; "%+u"; "%x"; "%X"; "%#x"; "%#X"; "%#08x"; "%#.4x"; "%o"; "%#o"; "%#6o"; "%l"; "%n"; "%N"; "%L"]
    (only [0; 7; -7; 255; 1234567; -1234; max_int; min_int] int);
  each ["%f"; "%.0f"; "%.f"; "%.2f"; "%10.3f"; "%-10.1f|"; "%010.2f"; "%+f"; "% f"; "%e"; "%.2E"; "%g"; "%G"; "%.17g"; "%#g"; "%F"; "%8F";
        "%.3F"; "%+F"; "%08F"; "%#F"; "%h"; "%H"; "%.2h"; "%+12h"; "%012h"] float;
  each ["%f"; "%g"; "%F"; "%.2f"] (only [0.1; 1. /. 3.; 100.; 1234567.125; 0.005; 1e-5; 123456789012345.] float);
  each ["%s"; "%6s"; "%-6s|"; "%06s"; "%.3s"; "%S"; "%9S"; "a%sb\000c"; "100%% %s@ @. %@ %,%!"] string;
  each ["%c"; "%C"; "%3c"] (only ['a'; '\''; '"'; '\n'; '\000'; '\200'] char);
  each ["%b"; "%B"; "%6B"; "%-6b|"] bool

let width = only [-6; 0; 6] int
let () = test "%*d" (Printf.sprintf "%*d|") (width @> item @-> string)
let () = test "%0*d" (Printf.sprintf "%0*d|") (width @> item @-> string)
let () = test "%-*s" (Printf.sprintf "%-*s|") (width @> word @-> string)
let () = test "%*.*f" (Printf.sprintf "%*.*f|") (width @> only [0; 2] int @> float @-> string)
let () = case "wide" int.show (fun () -> String.length (Printf.sprintf "%100000d%.300f" 1 1e300))

let () =
  let to_channel channel n = output_string channel (string_of_int n) in
  Printf.printf "none\n";
  Printf.printf "%d %s %c %b %.1f %d %d\n" 1 "two" '3' true 5. 6 7;
  Printf.fprintf stdout "a%ab%tc%!d%a\n" to_channel 1 (fun channel -> Printf.fprintf channel "<%d>" 2) to_channel 3;
  print_endline (Printf.sprintf "a%ab%tc%!d" (fun () n -> print_string "1st"; text "<%d>" n) 1 (fun () -> print_string "2nd"; "t"));
  Printf.eprintf "%s" "";
  let partial = Printf.printf "nothing %d until %d %d %d %d\n" 1 2 in
  print_string "before\n";
  partial 3 4 5;
  partial 6 7 8;
  let buffer = Buffer.create 1 in
  Printf.bprintf buffer "%d%a%t%!." 1 Buffer.add_string "a" (fun b -> Buffer.add_char b 't');
  Printf.ibprintf buffer "%d" 2;
  Printf.ikbprintf (fun b -> Buffer.add_char b 'k') buffer "%d" 3;
  print_endline (Printf.kbprintf Buffer.contents buffer "%s" "end");
  Printf.ifprintf stdout "%d %a\n" 1 to_channel 2;
  print_int (Printf.ikfprintf succ 1 "%s%s" "a" "b");
  print_int (Printf.kfprintf (fun channel -> output_char channel '!'; 5) stdout "%d" 4);
  print_int (Printf.ksprintf String.length "%5d" 1 + Printf.kprintf String.length "abc");
  Printf.printf (Stdlib.( ^^ ) (Stdlib.format_of_string "%d") " %s\n") 1 "joined";
  print_endline (string_of_format ("%d" ^^ "%s"))

(* Scanf's conversions pass the type checker here, and must not be printed as something else. *)
let () =
  case "%[" string.show (fun () -> Printf.sprintf "%[a%%] %s" "a" "b");
  List.iter (fun format -> case "%_" bool.show (fun () -> try Printf.sprintf format "a" = "" with _ -> true)) ["%_d %s"; "%_s %s"];
  case "sizes that do nothing" string.show (fun () -> Printf.sprintf "%.3c|%.*s|%*B|%.*B|" 'a' 3 "b" 6 true 6 false)
