/** Python could not be asked just now. The same question may work later. */
export class Unreachable extends Error {}
