import type { VNode } from "preact";
import { isLessonDone, LESSONS } from "../../../core/mines/learn/course.ts";
import { lossesTo, type MistakeLog } from "../../../core/mines/learn/mistake-log.ts";
import {
  duePositions,
  type NextStep,
  nextLesson,
  nextStep,
  practiceOf,
} from "../../../core/mines/learn/plan.ts";
import { dueTechniques } from "../../../core/mines/learn/schedule.ts";
import { type Level, levelOf, skillOf, weakestOf } from "../../../core/mines/learn/skill.ts";
import { TECHNIQUES, type Technique } from "../../../core/mines/learn/technique.ts";
import { learnText } from "../../../locales/mines/learn.ts";
import { lessonText } from "../../../locales/mines/lessons.ts";
import { techniqueText } from "../../../locales/mines/techniques.ts";
import type { Run } from "../../../state/mines/learn/run.ts";
import type { Trainer } from "../../../state/mines/learn/trainer.ts";
import { useApp, useText } from "../../context.ts";
import { Icon, TICK_ICON } from "../../icon.tsx";
import "./overview.css";

interface PartProps {
  trainer: Trainer;
  log: MistakeLog;
  step: NextStep;
}

const DROP = "M12 3c3 4.2 6.5 7.7 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.7 9 7.2 12 3Z";
const WATER: Record<Level, string> = { new: "", shaky: "M5.5 14.5h13a6.5 6.5 0 0 1-13 0Z", solid: DROP };

/** The one thing to do next. */
function NextCard({ trainer, log, step }: PartProps): VNode {
  const { bests, today } = useApp().profile;
  const text = useText(learnText);
  const lessons = useText(lessonText);
  const { names } = useText(techniqueText);
  const { activity, why } = step;

  function words(): [label: string, title: string, about: string] {
    if (activity.kind === "lesson") {
      const place = text.lessonOf(LESSONS.indexOf(activity.lesson) + 1, LESSONS.length);
      return [why === "weak" ? text.weakLabel : place, lessons[activity.lesson][0], text.aMinute];
    }
    if (activity.technique) return [text.weakLabel, lessons[activity.technique][0], text.sittingAbout];
    if (why === "mix") return [text.mixLabel, text.mix, text.sittingAbout];
    const own = duePositions(log, today.value).map(({ technique }) => technique);
    const due = [...new Set([...own, ...dueTechniques(bests.value, today.value)])];
    return [
      text.dueLabel,
      own.length > 0 ? text.dueOwn : text.dueFresh,
      text.dueAbout(due.map((each) => names[each])),
    ];
  }

  const [label, title, about] = words();
  return (
    <section class="card next-up">
      <div id="next-up">
        <span class="badge">{label}</span>
        <h2>{title}</h2>
        <p>{about}</p>
      </div>
      <button
        type="button"
        class="primary"
        aria-describedby={trainer.finished.value ? "run-done next-up" : "next-up"}
        onClick={() => trainer.start(activity)}
      >
        {activity.kind === "lesson" ? text.startLesson : text.startSitting}
      </button>
    </section>
  );
}

/** Each technique as a drop that is empty, half full or full, and a line on what to work on. */
function Skills({ trainer, log, step }: PartProps): VNode {
  const bests = useApp().profile.bests.value;
  const text = useText(learnText);
  const { names, inSentence } = useText(techniqueText);
  const levels = TECHNIQUES.map((technique) => levelOf(skillOf(bests, technique)));
  const practise = (technique: Technique): void => trainer.start(practiceOf(bests, technique));
  const weakest = weakestOf(bests);
  const isMixNext = step.activity.kind === "sitting" && !step.activity.technique;

  function advice(): string {
    if (!weakest)
      return levels.filter((level) => level === "solid").length >= 3 ? text.noWeakness : text.tooEarly;
    const losses = lossesTo(log, weakest);
    if (losses) return text.behindLosses(inSentence[weakest], losses.count, losses.of);
    if (weakest === "single") return text.oftenSlips;
    const { misses, tries } = skillOf(bests, weakest);
    return text.oftenMissed(inSentence[weakest], 10 * Math.round((10 * misses) / tries));
  }

  return (
    <section class="skills">
      <div class="skills-heading">
        <h3>{text.techniques}</h3>
        {!isMixNext && (
          <button type="button" class="plain" onClick={() => trainer.start({ kind: "sitting" })}>
            {text.mixed}
          </button>
        )}
      </div>
      <div class="skill-row">
        {TECHNIQUES.map((technique, place) => (
          <button
            type="button"
            key={technique}
            class="plain"
            data-level={levels[place]}
            aria-label={text.practiseLabel(names[technique], text.levels[levels[place]])}
            onClick={() => practise(technique)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path class="level" d={WATER[levels[place]]} />
              <path d={DROP} />
            </svg>
            {names[technique]} <small>{text.levels[levels[place]]}</small>
          </button>
        ))}
      </div>
      <div class="actions">
        <p>{advice()}</p>
        {weakest && (
          <button type="button" onClick={() => practise(weakest)}>
            {text.practiseIt}
          </button>
        )}
      </div>
    </section>
  );
}

function Course({ trainer }: { trainer: Trainer }): VNode {
  const bests = useApp().profile.bests.value;
  const text = useText(learnText);
  const lessons = useText(lessonText);
  const done = LESSONS.filter((lesson) => isLessonDone(bests, lesson));
  const next = nextLesson(bests);
  return (
    <section class="course">
      <h3>{text.lessons(done.length, LESSONS.length)}</h3>
      <ol>
        {LESSONS.map((lesson, place) => (
          <li key={lesson}>
            <button
              type="button"
              class="card"
              aria-current={lesson === next}
              onClick={() => trainer.start({ kind: "lesson", lesson })}
            >
              {done.includes(lesson) ? <Icon d={TICK_ICON} /> : <b>{place + 1}</b>} {lessons[lesson][0]}
              {done.includes(lesson) && <span class="unseen">, {text.done}</span>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Overview({ trainer }: { trainer: Trainer }): VNode | null {
  const { bests, today } = useApp().profile;
  const log = trainer.log.value;
  if (!log) return null;
  const step = nextStep(bests.value, log, today.value);
  return (
    <div class="overview">
      <NextCard trainer={trainer} log={log} step={step} />
      <Skills trainer={trainer} log={log} step={step} />
      <Course trainer={trainer} />
    </div>
  );
}

/** The end of a lesson or a sitting. */
export function Summary({ trainer, run }: { trainer: Trainer; run: Run }): VNode {
  const app = useApp();
  const { bests, today, settings } = app.profile;
  const text = useText(learnText);
  const log = trainer.log.value;
  const isLesson = run.activity.kind === "lesson";
  // A lesson's first position is a worked example.
  const results = run.results.slice(Number(isLesson));
  // A player who is following the course goes on with it, whatever else is due.
  const lesson = run.activity.kind === "lesson" ? nextLesson(bests.value, run.activity.lesson) : undefined;
  return (
    <div class="overview">
      <section class="run-done" id="run-done">
        <Icon d={TICK_ICON} />
        <h2>{isLesson ? text.lessonDone : text.sittingDone}</h2>
        <p>
          {text.rightOf(results.filter(Boolean).length, results.length)}
          {!isLesson && ` · ${text.seconds(Math.round(run.earlierMs / 1000))}`}
        </p>
        {!settings.value.hideStreak && <p>{text.keepsStreak}</p>}
      </section>
      {log && (
        <NextCard
          trainer={trainer}
          log={log}
          step={
            lesson
              ? { why: "course", activity: { kind: "lesson", lesson } }
              : nextStep(bests.value, log, today.value)
          }
        />
      )}
      <div class="actions">
        <button type="button" class="plain" onClick={trainer.leave}>
          {text.overview}
        </button>
        <button type="button" class="plain" onClick={() => app.go(app.lastPlaySlot("mines"))}>
          {text.playGame}
        </button>
      </div>
    </div>
  );
}
