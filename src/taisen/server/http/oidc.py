"""Talks to the host's OpenID Connect provider, and explains each way in which signing in can fail.

The player gets a sentence that says whose fault it is, and the host gets a log line that says what to check.
The provider's own descriptions are never logged, because they may quote the secret or the code.
"""

import json
import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.httpx_client import OAuth2ClientAuth
from authlib.integrations.starlette_client import StarletteIntegration, StarletteOAuth2App
from authlib.oidc.core import CodeIDToken, UserInfo
from fastapi import Request, Response
from joserfc import jws, jwt
from joserfc.errors import JoseError
from joserfc.jwk import OctKey

from taisen.play.errors import Forbidden, RequestError
from taisen.server.errors import Unavailable
from taisen.server.settings import Settings

log = logging.getLogger(__name__)

MAX_CLOCK_SKEW = 120
_AUTH_METHODS = "client_secret_basic", "client_secret_post"
_CLIENT_ERRORS = "invalid_client", "unauthorized_client", "invalid_request"
"""How providers answer credentials that are wrong, or that are not where they look for them."""


class Provider:
    def __init__(self, settings: Settings) -> None:
        issuer = settings.oidc_issuer if "://" in settings.oidc_issuer else f"https://{settings.oidc_issuer}"
        self._client = _Client(
            StarletteIntegration("provider"),
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret,
            server_metadata_url=f"{issuer.rstrip('/')}/.well-known/openid-configuration",
            client_kwargs={"scope": "openid", "code_challenge_method": "S256"},
        )

    async def redirect(self, request: Request, return_to: str) -> Response:
        """Returns the redirect that sends a player to the provider."""
        with _explain_failures():
            return await self._client.authorize_redirect(request, return_to)

    async def identify(self, request: Request) -> str:
        """Returns the issuer and subject of the player whom the provider has sent back."""
        with _explain_failures():
            issuer = (await self._client.load_server_metadata())["issuer"]
            spellings = [issuer, issuer.removeprefix("https://")]  # Google's tokens use either.
            required = {
                "iss": {"essential": True, "values": spellings},
                "aud": {"essential": True, "value": self._client.client_id},
            }
            reply = await self._client.authorize_access_token(
                request, claims_options=required, leeway=MAX_CLOCK_SKEW
            )
        if "userinfo" not in reply:
            raise _misconfigured("The provider sent no id_token. Allow this client the “openid” scope there.")
        return f"{issuer} {reply['userinfo']['sub']}"


class _Client(StarletteOAuth2App):
    """Adds to Authlib's client the two things that LINE and others need."""

    async def fetch_access_token(self, redirect_uri: Any = None, **params: Any) -> Any:
        """Sends the secret in each way that the provider may want, since its metadata does not say which."""
        listed = (await self.load_server_metadata()).get("token_endpoint_auth_methods_supported", ())
        refusals = []
        for method in [method for method in _AUTH_METHODS if method in listed] or _AUTH_METHODS:
            auth = OAuth2ClientAuth(self.client_id, self.client_secret, method)
            try:
                return await super().fetch_access_token(redirect_uri, auth=auth, **params)
            except AuthlibBaseError as error:
                if error.error not in _CLIENT_ERRORS:
                    raise
                refusals.append(f"{error.error} with {method}")
        raise _misconfigured(
            f"The provider refused this site ({', '.join(refusals)})."
            " Check --oidc-client-id and --oidc-client-secret."
        )

    async def parse_id_token(
        self, token: Mapping[str, Any], nonce: str | None, *_: Any, **options: Any
    ) -> Any:
        """Verifies an ID token with the client secret if it is HS256, and else with the provider's keys."""
        unverified = jws.extract_compact(token["id_token"].encode())
        _check_clock(json.loads(unverified.payload)["iat"])
        # LINE signs with HS256 although its metadata lists only ES256.
        if unverified.headers()["alg"] != "HS256":
            return await super().parse_id_token(token, nonce, **options)
        verified = jwt.decode(token["id_token"], OctKey.import_key(self.client_secret), ["HS256"])
        expected = {"nonce": nonce, "client_id": self.client_id, "access_token": token.get("access_token")}
        claims = CodeIDToken(verified.claims, verified.header, options["claims_options"], expected)
        claims.validate(leeway=options["leeway"])
        return UserInfo(claims)


def _check_clock(issued_at: float) -> None:
    """Compares the clocks. The token was issued a moment ago, so its time is the provider's present."""
    skew = time.time() - issued_at
    if abs(skew) > MAX_CLOCK_SKEW:
        log.error(
            "Signing in failed. This server's clock is %.0f s %s the provider's. Set it right.",
            abs(skew),
            "ahead of" if skew > 0 else "behind",
        )
        raise Unavailable("Signing in cannot work because this site's clock is wrong. Tell the site's host.")


@contextmanager
def _explain_failures() -> Iterator[None]:
    try:
        yield
    except httpx2.HTTPError as error:
        cause = (
            error.response.status_code if isinstance(error, httpx2.HTTPStatusError) else type(error).__name__
        )
        log.error("Signing in failed. The request to %s ended in %s.", error.request.url, cause)
        raise Unavailable("The sign-in service cannot be reached just now. Try again later.") from None
    except (AuthlibBaseError, JoseError) as error:
        raise _explain(error) from None
    except RequestError:
        raise
    except (
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
    ) as error:  # Authlib's errors for malformed replies
        cause = type(error).__name__
        raise _misconfigured(f"The reply is not OpenID Connect ({cause}). Check --oidc-issuer.") from None


def _explain(error: AuthlibBaseError | JoseError) -> RequestError:
    code = str(error.error).lower()[:40]  # LINE writes its codes in capitals.
    if code == "access_denied":
        return Forbidden("Signing in was cancelled. Nothing has changed.")
    if code in ("mismatching_state", "invalid_grant"):
        log.warning("A sign-in was late, repeated or begun at an address other than --public-url (%s).", code)
        return Forbidden("This sign-in has expired or was already used. Try again.")
    if code == "mismatching_issuer":
        return _misconfigured("The provider calls itself by another address. Check --oidc-issuer.")
    if isinstance(cause := error.__cause__ or error, JoseError):
        return _misconfigured(f"The ID token is not valid ({cause}).")
    return _misconfigured(f"The provider answered {code!r}. Check this client's settings there.")


def _misconfigured(cause: str) -> Unavailable:
    log.error("Signing in failed. %s", cause)
    return Unavailable("Signing in is not set up correctly on this site. Tell the site's host.")
