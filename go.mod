module github.com/ballpit/ballpit

go 1.26
