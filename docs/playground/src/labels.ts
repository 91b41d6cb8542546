// labels.ts - the page's own words, in English and in Japanese. The type makes sure that neither
// lacks one. What the programs print is not translated.

import type { Chapter, Language } from "./state";

const english = {
  playground: "playground",
  otherLanguage: "日本語",
  copyLink: "Copy link",
  linkCopied: "Link copied",
  linkInAddress: "Copy the link from the address bar",
  chapter: "Chapter",
  chapterNumber: (chapter: Chapter): string => chapter,
  chapters: { 2: "Calculator", 3: "Conflicts", 4: "Adventure", 5: "ML" },

  example: "Example",
  ownInput: "Your own input",
  bookSections: "The book's sections",
  beyondBook: "Beyond the book",
  stage: "Stage",
  finished: "finished program",

  source: "Input",
  standardInput: "Standard input",
  result: "Result",
  show: "Show",
  outputs: { run: "Output", echo: "Values and types", types: "Types only", code: "VM code" },
  run: "Run",
  stop: "Stop",
  noOutput: "The program ended, and printed nothing.",
  endings: {
    stopped: "Stopped.",
    timedOut: "This takes a while, so it was stopped. Run lets a program go on to its end.",
    tooMuchOutput: "Stopped, because there was too much output.",
    crashed: "The browser could not go on with this input. Try it at the command line.",
  },

  game: "Game",
  command: "Your move",
  send: "Send",
  undo: "Undo",
  restart: "Start again",
  gameOver: "The game has ended. Undo a move, or start again.",

  views: { trees: "Trees", walk: "Walk", compare: "Compare", step: "Step", grammar: "Grammar" },
  typeSomething: "Type something, and see here how it is parsed.",
  tokens: "Tokens",
  cst: "Concrete tree",
  ast: "Abstract tree",
  noTree: "There is no tree, because the input does not parse. Walk shows where it stops.",
  tooLargeToDraw: "This tree is too large to draw. Try a part of the input.",

  first: "To the start",
  back: "Back",
  forward: "Forward",
  last: "To the end",
  position: "Steps taken",
  stack: "Stack",
  remaining: "Remaining input",
  nextAction: (state: number) => `Next, in state ${state}`,
  treeSoFar: "The tree so far",

  compareWith: "Compare with",
  verdicts: {
    same: "Both stages read this input the same way.",
    different: "The two stages read this input differently.",
    onlyOne: "Only one of the two stages accepts this input.",
    neither: "Neither stage accepts this input.",
  },
  parting: (steps: number) => `They part after ${steps} ${steps === 1 ? "step" : "steps"}`,

  noSteps: "There is nothing to evaluate: every definition is a value already.",
  endOfPhrase: "done",
  store: "Store",
  printed: "Output so far",
};

export type Labels = typeof english;

const japanese: Labels = {
  playground: "プレイグラウンド",
  otherLanguage: "English",
  copyLink: "リンクをコピー",
  linkCopied: "コピーしました",
  linkInAddress: "アドレスバーからコピーしてください",
  chapter: "章",
  chapterNumber: (chapter) => `${chapter}章`,
  chapters: { 2: "電卓", 3: "conflict", 4: "ゲーム", 5: "ML" },

  example: "例",
  ownInput: "自分の入力",
  bookSections: "本の各節",
  beyondBook: "本の続き",
  stage: "ステージ",
  finished: "完成版",

  source: "入力",
  standardInput: "標準入力",
  result: "結果",
  show: "表示",
  outputs: { run: "出力", echo: "値と型", types: "型のみ", code: "VM のコード" },
  run: "実行",
  stop: "停止",
  noOutput: "プログラムは何も出力せずに終了しました。",
  endings: {
    stopped: "停止しました。",
    timedOut: "時間がかかるので中断しました。「実行」を押すと最後まで動かせます。",
    tooMuchOutput: "出力が多すぎるため停止しました。",
    crashed: "この入力はブラウザでは処理できませんでした。コマンドラインで試してください。",
  },

  game: "ゲーム",
  command: "コマンド",
  send: "送信",
  undo: "一手戻す",
  restart: "最初から",
  gameOver: "ゲームは終了しました。一手戻すか、最初からやり直せます。",

  views: {
    trees: "構文木",
    walk: "解析の過程",
    compare: "比較",
    step: "ステップ実行",
    grammar: "文法",
  },
  typeSomething: "何か入力すると、解析の様子がここに表示されます。",
  tokens: "トークン",
  cst: "具象構文木",
  ast: "抽象構文木",
  noTree: "構文エラーのため木はできません。どこで止まるかは「解析の過程」で見られます。",
  tooLargeToDraw: "木が大きすぎて描けません。入力の一部だけで試してください。",

  first: "最初へ",
  back: "戻る",
  forward: "進む",
  last: "最後へ",
  position: "進んだステップ数",
  stack: "スタック",
  remaining: "残りの入力",
  nextAction: (state) => `次の動作（状態 ${state}）`,
  treeSoFar: "ここまでの木",

  compareWith: "比べるステージ",
  verdicts: {
    same: "どちらのステージも同じ読み方をします。",
    different: "2 つのステージで読み方が違います。",
    onlyOne: "この入力を受け付けるのは片方のステージだけです。",
    neither: "どちらのステージもこの入力を受け付けません。",
  },
  parting: (steps) => `${steps} ステップ進んだところで分かれます`,

  noSteps: "定義がすべて値になっているので、評価するものがありません。",
  endOfPhrase: "評価終了",
  store: "ストア",
  printed: "ここまでの出力",
};

export const labelsIn: Record<Language, Labels> = { en: english, ja: japanese };
