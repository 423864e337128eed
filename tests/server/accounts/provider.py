"""A mock OpenID Connect provider on loopback, which can be made to behave as various real ones do."""

import base64
import json
import secrets
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey, OctKey

CLIENT_ID, CLIENT_SECRET = "taisen", "a-secret-that-no-log-may-ever-show"
KEY = ECKey.generate_key("P-256", auto_kid=True)


@dataclass
class Behaviour:
    subject: str = field(default_factory=secrets.token_hex)
    secret: str = CLIENT_SECRET
    auth_method: str = "client_secret_basic"
    signing_key: ECKey | OctKey = field(default_factory=lambda: KEY)
    clock_offset: int = 0
    claims: dict = field(default_factory=dict)
    authorization_error: str | None = None
    token_reply: tuple[int, object] | None = None


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.behaviour = Behaviour()
        self.nonces = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def options(self, path=""):
        """Returns the options that make a site sign in here."""
        return (
            "--oidc-issuer",
            self.url + path,
            "--oidc-client-id",
            CLIENT_ID,
            "--oidc-client-secret",
            CLIENT_SECRET,
        )


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider, url = self.server, urlsplit(self.path)
        if url.path == "/.well-known/openid-configuration":
            # As LINE's does, this lists only ES256 and says nothing of how the secret is sent.
            addresses = {
                "authorization_endpoint": "/authorize",
                "token_endpoint": "/token",
                "jwks_uri": "/keys",
            }
            metadata = {name: provider.url + path for name, path in addresses.items()}
            self.reply(
                200, metadata | {"issuer": provider.url, "id_token_signing_alg_values_supported": ["ES256"]}
            )
        elif url.path == "/keys":
            self.reply(200, {"keys": [KEY.as_dict(private=False)]})
        elif url.path == "/authorize":
            asked, code = dict(parse_qsl(url.query)), f"code-{secrets.token_hex()}"
            provider.nonces[code] = asked["nonce"]
            error = provider.behaviour.authorization_error
            answer = {"state": asked["state"]} | ({"error": error} if error else {"code": code})
            self.reply(302, "", Location=f"{asked['redirect_uri']}?{urlencode(answer)}")
        else:
            self.reply(200, "<h1>Welcome</h1>")

    def do_POST(self):
        provider, behaviour = self.server, self.server.behaviour
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        basic = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
        sent = {
            "client_secret_basic": basic.partition(":")[2],
            "client_secret_post": form.get("client_secret"),
        }
        if sent[behaviour.auth_method] != behaviour.secret:
            return self.reply(
                401, {"error": "invalid_client", "error_description": f"Refused: {sent} {form}"}
            )
        if behaviour.token_reply:
            return self.reply(*behaviour.token_reply)
        now, key = int(time.time()) + behaviour.clock_offset, behaviour.signing_key
        claims = {
            "iss": provider.url,
            "sub": behaviour.subject,
            "aud": CLIENT_ID,
            "iat": now,
            "exp": now + 300,
        }
        claims |= {"nonce": provider.nonces.pop(form["code"])} | behaviour.claims
        header = {"alg": "HS256"} if isinstance(key, OctKey) else {"alg": "ES256", "kid": KEY.kid}
        id_token = jwt.encode(header, claims, key)
        return self.reply(200, {"access_token": "access", "token_type": "Bearer", "id_token": id_token})

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass
