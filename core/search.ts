/** Long searches report their spent share of the step budget, from 0 to 1. Ending the worker cancels them. */
export type OnProgress = (share: number) => void;
