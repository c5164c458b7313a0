/** What a new process needs to find a table's message again. */
export interface BoardMessage {
  readonly tableId: string;
  readonly messageId: string;
  /** The channel that its thread hangs in, if it is in one. */
  readonly parentId: string | undefined;
  /** Gato could see its channel when a member last acted there. */
  readonly hasAccess: boolean;
}

/** A record lasts as long as its match is kept. */
export interface BoardMessages {
  read(tableIds: readonly string[]): Promise<BoardMessage[]>;
  write(message: BoardMessage): Promise<void>;
  remove(tableId: string): Promise<void>;
}
