export interface RoutingTables {
  /** Only ever added to. `document` and `changes` are JSON. */
  routing_versions: {
    version: number;
    document: string;
    author: string;
    note: string;
    changes: string;
    created_at: number;
  };
}
