import { type Clock, DAY } from "../../base/time.js";

/** So many in a period, counted from the first use. */
export class Allowance {
  private spent = 0;
  private renewsAt = 0;

  constructor(
    readonly total: number,
    private readonly clock: Clock,
    private readonly periodMs = DAY,
  ) {}

  get left(): number {
    return this.renewsInMs > 0 ? this.total - this.spent : this.total;
  }

  get renewsInMs(): number {
    return Math.max(0, this.renewsAt - this.clock());
  }

  /** False, with nothing spent, if fewer are left. */
  spend(amount = 1): boolean {
    if (amount > this.left) return false;
    if (this.renewsInMs === 0) [this.spent, this.renewsAt] = [0, this.clock() + this.periodMs];
    this.spent += amount;
    return true;
  }
}
