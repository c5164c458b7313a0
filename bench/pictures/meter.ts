/** Means over pictures. It sums the CPU time of every thread, so work in the thread pool counts too. */
export class Meter {
  private microseconds = 0;
  private bytes = 0;
  private pictures = 0;

  async add(render: () => Buffer | Promise<Buffer>): Promise<void> {
    const start = process.cpuUsage();
    const { length } = await render();
    const { user, system } = process.cpuUsage(start);
    this.microseconds += user + system;
    this.bytes += length;
    this.pictures++;
  }

  get milliseconds(): number {
    return this.microseconds / 1000 / this.pictures;
  }

  get kilobytes(): number {
    return this.bytes / 1000 / this.pictures;
  }
}
