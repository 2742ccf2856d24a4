import { checkGroups } from './check.js';
import { TRIPLES } from './suites.js';

checkGroups(TRIPLES);
