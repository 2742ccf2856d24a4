import { checkGroups } from './check.js';
import { TRIPLES } from './suites.js';

// Half of them, as a file runs on one core.
checkGroups(TRIPLES.slice(TRIPLES.length >> 1));
