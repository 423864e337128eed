"""The ways to get better: advice on one's own matches, lessons and puzzles."""

from fastapi import APIRouter

from taisen.server.http.learning import advice, exercises

router = APIRouter()
for part in advice, exercises:
    router.include_router(part.router)
