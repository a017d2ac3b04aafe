# A story with no character, no gauge and no checks. Its own variables can still go on the sheet, and `roll` throws dice.
title: Plain story
summary: No character, no gauge and no checks
