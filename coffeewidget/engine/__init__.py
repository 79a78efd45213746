"""Scheduling, checking and alert delivery, without Qt."""
