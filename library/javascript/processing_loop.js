// What runs after a Processing sketch's own lines.

_runSketch(_tellProcessing);
