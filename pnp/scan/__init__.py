"""Reads paper back. Each library is imported only when a source needs it, and ReportLab never."""
