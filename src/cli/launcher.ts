/** What `bin` names. */
import { pathToFileURL } from 'node:url';

void import(pathToFileURL(`${__dirname}/cli.js`).href);
