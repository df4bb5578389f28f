// Show the Make view.

export function showMake() {}
