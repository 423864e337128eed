"""Turns an uploaded picture into a small WebP file that holds nothing but its pixels."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import anyio
import anyio.to_thread
from PIL import Image, ImageOps, UnidentifiedImageError

from taisen.core import InvalidInput
from taisen.core.adapters.packs import Picture
from taisen.core.errors import error_at
from taisen.server.limits import MAX_PICTURE_BYTES

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
MAX_PIXELS = 25_000_000
MAX_JPEG_PIXELS = 65_000_000
"""A JPEG is decoded at a fraction of its size, which leaves room for a phone's largest photos."""
MAX_BUNDLE_PIXELS = 400_000_000
MAX_SIDE = 1024
"""More than a card's 63 mm takes at 300 dots an inch."""

_decoder = anyio.CapacityLimiter(1)  # one picture's pixels may take 100 MB
warnings.filterwarnings("ignore", module="PIL")  # about the uploads' own faults, which the host cannot mend


async def reencode(file: bytes) -> bytes:
    """Returns the picture upright, scaled down, and without metadata."""
    await anyio.to_thread.run_sync(_pixels, file)  # one that is refused does not wait for the decoder
    return await anyio.to_thread.run_sync(_reencode, file, limiter=_decoder)


async def reencode_all(pictures: Sequence[Picture]) -> list[bytes]:
    """Does the same for a bundle's pictures. It decodes none of them until all are known to be in bounds."""
    pixels, files = 0, []
    for picture in pictures:
        with _errors_in(picture):
            pixels += await anyio.to_thread.run_sync(_pixels, picture.content)
    if pixels > MAX_BUNDLE_PIXELS:
        raise InvalidInput(
            "The pictures of a bundle may have {most} megapixels in all.", most=MAX_BUNDLE_PIXELS // 10**6
        )
    for picture in pictures:
        with _errors_in(picture):
            files.append(await reencode(picture.content))
    return files


def _pixels(file: bytes) -> int:
    with _open(file) as image:
        return image.width * image.height


def _reencode(file: bytes) -> bytes:
    with _open(file) as image:
        image.draft(None, (MAX_SIDE, MAX_SIDE))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # converting 16 bits of grey would turn nearly all of them white
            upright = upright.point(lambda grey: grey / 256)
        pixels = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
        pixels.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
        pixels.info = {}
        pixels.save(encoded := io.BytesIO(), "WEBP", quality=82)
    return encoded.getvalue()


@contextmanager
def _open(file: bytes) -> Iterator[Image.Image]:
    """Reads a picture's header, and refuses it if it is too large. A fault in decoding it is bad input."""
    if len(file) > MAX_PICTURE_BYTES:
        raise InvalidInput("A file is at most {most:,} bytes long.", most=MAX_PICTURE_BYTES)
    too_large = InvalidInput(
        "A picture may have {most} megapixels, or {jpeg} if it is a JPEG. Make it smaller.",
        most=MAX_PIXELS // 10**6,
        jpeg=MAX_JPEG_PIXELS // 10**6,
    )
    try:
        with Image.open(io.BytesIO(file), formats=FORMATS) as image:
            is_jpeg = image.format in ("JPEG", "MPO")
            if image.width * image.height > (MAX_JPEG_PIXELS if is_jpeg else MAX_PIXELS):
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InvalidInput("This is not a JPEG, PNG, WebP, GIF or AVIF picture. Save it as one.") from None
    except Exception:  # Pillow's decoders raise errors of many types for a damaged file
        raise InvalidInput("This picture is damaged, or was cut short.") from None


@contextmanager
def _errors_in(picture: Picture) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise error_at(picture.name[:200], error.reason) from None
