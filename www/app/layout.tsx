// The page's regions.

import { Answer } from "../board/answer.js";
import { Board } from "../board/board.js";
import { Inspected } from "../board/inspected.js";
import { Legend } from "../board/legend.js";
import { Race } from "../board/race.js";
import { Sentence } from "../board/sentence.js";
import { StepPanel } from "../board/step-panel.js";
import { saveText } from "../sharing/exports.js";
import { useApp } from "../state/context.js";
import { Question } from "../text/question.js";
import { PuzzleBox, Reading } from "../text/reading.js";
import { Tracer } from "../text/tracer.js";
import { Tools } from "../tools/tools.js";
import { Controls } from "./controls.js";
import { EmbedLayout } from "./embed-layout.js";
import { Header } from "./header.js";
import { Help } from "./help.js";
import { KindChoice } from "./kind-choice.js";
import { Presenter } from "./presenter.js";
import { SheetBar } from "./sheet-bar.js";
import { goToStop, Tour } from "./tour.js";
import { Welcome } from "./welcome.js";
import "./layout.css";

function Failure() {
  const app = useApp();
  return (
    <main class="stage failure">
      <h1>Tumbleweed</h1>
      <p role="alert">{app.core.failure.value} Your text is kept below. Reload the page to try again.</p>
      <PuzzleBox />
      <button type="button" onClick={() => saveText(app)}>
        Save the text
      </button>
    </main>
  );
}

export function Layout() {
  const app = useApp();
  const { core, puzzle, options, shape, sheet, tourStop, isPresenting } = app;
  const [shown, { picture }] = [core.report.value, puzzle];
  if (core.failure.value || !shown) return <Failure />;
  if (options.embed) return <EmbedLayout report={shown} embed={options.embed} />;
  const { source, asking, inspection } = shown;
  const view = isPresenting.value ? "presenting" : shape.value;
  const isCompact = view === "tall" || view === "low";
  // The tour lasts while its own text is showing.
  const stop = tourStop.value?.textId === source.textId ? tourStop.value : undefined;
  const isRace = shown.panes.length > 1 && shown.step;
  return (
    <div class={`page ${view} ${isCompact ? "compact" : ""}`} data-sheet={sheet.value}>
      <Header />
      <aside class="source" aria-label="Text and tools">
        <KindChoice source={source} />
        <Reading source={source} />
        <Tools report={shown} />
        {puzzle.opened.value?.isWelcome && shown.mode === "inspect" && !app.hasToured.value && (
          <Welcome onTour={() => goToStop(app, 0)} />
        )}
      </aside>
      <main class="stage">
        {view === "presenting" ? <h1 class="unseen">Tumbleweed</h1> : stop && <Tour index={stop.index} />}
        <Answer report={shown} />
        <Board report={shown} />
        <Legend report={shown} />
        {isRace ? <Race report={shown} /> : view !== "wide" && <Sentence report={shown} />}
      </main>
      <footer>
        <Controls report={shown} hasPace={!isCompact || shown.timeline.isFilm} />
        {isCompact && inspection && <Inspected inspection={inspection} unit={shown.offer.unit} />}
      </footer>
      {isCompact && <SheetBar report={shown} open={sheet.value} />}
      {view === "presenting" ? (
        <Presenter report={shown} />
      ) : asking ? (
        <Question asking={asking} source={source} />
      ) : (
        <StepPanel report={shown} />
      )}
      <Help />
      {picture.value && <Tracer key={picture.value} file={picture.value} />}
    </div>
  );
}
