// Every part of the demo, and nothing else.
export {};
