import type { Bests } from "../../progress/bests.ts";
import { TECHNIQUES } from "./technique.ts";

/** In the order of the course. Stored progress holds these names. */
export const LESSONS = ["numbers", "flags", "chords", ...TECHNIQUES, "guessing"] as const;
export type Lesson = (typeof LESSONS)[number];

/** A worked example, then positions to do alone. */
export const LESSON_LENGTH = 4;

const nameOf = (lesson: Lesson): string => `learn/${lesson}/lesson`;

export const isLessonDone = (bests: Bests, lesson: Lesson): boolean => bests[nameOf(lesson)] > 0;

/** The best that records a finished lesson. */
export const lessonDone = (lesson: Lesson): Bests => ({ [nameOf(lesson)]: 1 });
