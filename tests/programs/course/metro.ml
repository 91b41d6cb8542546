(* メトロネットワーク最短路問題：ダイクストラ法 *)
type ekimei_t = { kanji : string; romaji : string; shozoku : string }
type ekikan_t = { kiten : string; shuten : string; kyori : float; jikan : int }
type eki_t = { namae : string; saitan_kyori : float; temae_list : string list }
type ('a, 'b) tree_t = Empty | Node of ('a, 'b) tree_t * 'a * 'b * ('a, 'b) tree_t
exception No_such_station of string

let ekimei_list = [
  {kanji="池袋"; romaji="ikebukuro"; shozoku="丸ノ内線"}; {kanji="池袋"; romaji="ikebukuro"; shozoku="有楽町線"};
  {kanji="新大塚"; romaji="shinotsuka"; shozoku="丸ノ内線"}; {kanji="茗荷谷"; romaji="myogadani"; shozoku="丸ノ内線"};
  {kanji="後楽園"; romaji="korakuen"; shozoku="南北線"}; {kanji="飯田橋"; romaji="iidabashi"; shozoku="南北線"};
  {kanji="護国寺"; romaji="gokokuji"; shozoku="有楽町線"}; {kanji="渋谷"; romaji="shibuya"; shozoku="銀座線"};
]

let ekikan_list = [
  {kiten="池袋"; shuten="新大塚"; kyori=1.8; jikan=3}; {kiten="新大塚"; shuten="茗荷谷"; kyori=1.2; jikan=2};
  {kiten="茗荷谷"; shuten="後楽園"; kyori=1.8; jikan=2}; {kiten="後楽園"; shuten="飯田橋"; kyori=1.4; jikan=2};
  {kiten="池袋"; shuten="護国寺"; kyori=2.0; jikan=4}; {kiten="護国寺"; shuten="飯田橋"; kyori=2.9; jikan=5};
]

(* 目的：ローマ字の駅名を漢字に直す *)
let rec romaji_to_kanji r0 lst = match lst with
    [] -> raise (No_such_station (r0))
  | {kanji = k; romaji = r} :: rest -> if r = r0 then k else romaji_to_kanji r0 rest

let rec insert1 tree k v = match tree with
    Empty -> Node (Empty, k, [v], Empty)
  | Node (left, key, lst, right) ->
      if k < key then Node (insert1 left k v, key, lst, right)
      else if key < k then Node (left, key, lst, insert1 right k v)
      else Node (left, key, v :: lst, right)

let ekikan_tree = List.fold_right (fun {kiten = a; shuten = b; kyori = d; _} tree ->
    insert1 (insert1 tree a (b, d)) b (a, d)) ekikan_list Empty

let rec get_kyori a b tree = match tree with
    Empty -> raise Not_found
  | Node (left, k, lst, right) ->
      if a < k then get_kyori a b left else if k < a then get_kyori a b right else List.assoc b lst

let koushin p v = List.map (fun q ->
    try let d = p.saitan_kyori +. get_kyori p.namae q.namae ekikan_tree in
      if d < q.saitan_kyori then {q with saitan_kyori = d; temae_list = q.namae :: p.temae_list} else q
    with Not_found -> q) v

let rec dijkstra_main = function
    [] -> []
  | first :: rest ->
      let (p, v) = List.fold_right (fun q (p, v) ->
          if q.saitan_kyori < p.saitan_kyori then (q, p :: v) else (p, q :: v)) rest (first, []) in
      p :: dijkstra_main (koushin p v)

let dijkstra kiten shuten =
  let kiten = romaji_to_kanji kiten ekimei_list and shuten = romaji_to_kanji shuten ekimei_list in
  List.sort_uniq compare (List.map (fun e -> e.kanji) ekimei_list)
  |> List.map (fun k -> if k = kiten then {namae = k; saitan_kyori = 0.; temae_list = [k]}
                else {namae = k; saitan_kyori = infinity; temae_list = []})
  |> dijkstra_main |> List.find (fun e -> e.namae = shuten)

let test1 = (dijkstra "ikebukuro" "ikebukuro").temae_list = ["池袋"]
let print_eki {saitan_kyori; temae_list} =
  print_string (String.concat "→" (List.rev temae_list)); print_string "：";
  print_float saitan_kyori; print_endline "km" ;;

assert test1 ;;
List.iter (fun goal -> print_eki (dijkstra "shinotsuka" goal)) ["iidabashi"; "gokokuji"; "shibuya"] ;;
print_eki (dijkstra "myogadani" "kyoto") ;;
