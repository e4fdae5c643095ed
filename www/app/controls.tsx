// The controls under the board, which depend on the tool.

import { Transport } from "../board/transport.js";
import { PlayPanel } from "../tools/play-panel.js";
import { QuizPanel } from "../tools/quiz-panel.js";
import type { Report } from "../wasm/core.js";

export function Controls({ report, hasPace }: { report: Report; hasPace: boolean }) {
  if (report.mode === "play") return <PlayPanel play={report.play} />;
  if (report.mode === "predict") return <QuizPanel quiz={report.quiz} />;
  return <Transport report={report} hasPace={hasPace} />;
}
