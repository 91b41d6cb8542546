let y = 10
let x1 = 5
let twice f = fun y -> f (f y)
let shift x = fun abs -> x (abs - x1)
;; twice (fun x -> x + y) 1 + shift abs 2 + (let g = fun z -> y + z in (fun y -> g y) 3)
