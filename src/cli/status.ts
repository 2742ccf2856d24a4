/** The exit statuses that all commands share. */
export const SUCCESS = 0;
export const FAILURE = 1;
export const CANNOT_START = 2;
/** 128 + SIGINT, as a shell reports it. */
export const INTERRUPT = 130;
