import * as z from 'zod';

// zod would otherwise try `new Function`, which the page's content security policy reports. This must be set
// before any schema is made.
z.config({ jitless: true });
