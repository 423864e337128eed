// A real OpenID Connect provider on loopback: `node provider.js PORT REDIRECT`. Any name signs in.

import Provider from "oidc-provider";

const [port, redirect] = process.argv.slice(2);
const clients = [{ client_id: "taisen", client_secret: "sesame", redirect_uris: [redirect] }];
const provider = new Provider(`http://127.0.0.1:${port}`, { clients });

// Its sign-in page asks another site for a font, which the tests have no business fetching.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") context.body = context.body.replace(/@import [^;]*;/, "");
});
provider.listen(Number(port), "127.0.0.1", () => console.log("ready"));
