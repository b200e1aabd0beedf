export interface TrackerTables {}
