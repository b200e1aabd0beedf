export { startControlPlane, type ControlPlane, type ControlPlaneOptions } from "./node/start.ts";
