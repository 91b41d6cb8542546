let go = 4
let make n = let rec go k = if k = 0 then n else go (k - 1) in go
let rec nest n f = if n = 0 then f 0 else let rec go k = if k > 0 then f k else n + go 1 in nest (n - 1) go
let outer k = k + go
;; let rec go k = if k = 0 then outer 1 else go (k - 1) in
   let rec even n = n = 0 || odd (n - 1) and odd n = n <> 0 && even (n - 1) in
   (go 1, make 7 2, nest 2 (fun x -> x), even 3)
