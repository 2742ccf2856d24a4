/** A time zone. A `time` is in seconds since the epoch. */
export interface Zone {
  /** How many whole seconds its clocks are then ahead of UTC. */
  offsetAt(time: number): number;
  /** What it is then called, such as "EST". */
  nameAt(time: number): string;
}
