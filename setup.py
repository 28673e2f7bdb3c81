"""The root folder is the package `quizgen`, for which pyproject.toml alone cannot find the rest."""

from setuptools import find_packages, setup

folders = find_packages(exclude=["tests", "tests.*", "benchmarks", "build", "build.*"])
setup(
    package_dir={"quizgen": "."},
    packages=["quizgen", *(f"quizgen.{folder}" for folder in folders)],
    script_name="setup.py",  # Which keeps this file out of the package.
)
