#!/bin/bash
exec node tests/layering_test.js
